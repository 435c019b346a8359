package org.subdwarf.vo.uws;

import java.time.Duration;

/**
 * What a job service allows. A client is a user, or the address of an anonymous one.
 *
 * @param workers jobs that run at once; one client gets half of them
 * @param jobsPerClient jobs that one client may keep, in any phase
 * @param storedBytes all uploads and results together; one client gets a quarter
 * @param time for one job to run
 * @param retention from a job's creation to its destruction
 */
public record JobLimits(
    int workers, int jobsPerClient, long storedBytes, Duration time, Duration retention) {}
