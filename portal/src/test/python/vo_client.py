"""Uses the server at the given URL through pyvo, and prints the name of each part that worked."""

import io
import sys

import pyvo
from astropy.coordinates import SkyCoord
from astropy.io import fits
from astropy.table import Table
from astropy.wcs import WCS

ROOT = sys.argv[1]
CANDIDATES = "SELECT id, source_id, ra, dec, candidate FROM subdwarf.candidates ORDER BY id"
tap = pyvo.dal.TAPService(ROOT + "/tap")

found = tap.run_sync(CANDIDATES)
stars = found.to_table()
assert len(stars) > 10 and stars["candidate"].all()
assert stars["ra"].unit == "deg" and stars["source_id"].dtype == "int64"
assert "p_subdwarf" in [column.name for column in tap.tables["subdwarf.candidates"].columns]
assert len(tap.run_sync(CANDIDATES, maxrec=2)) == 2
print("sync")

job = tap.submit_job(CANDIDATES)
job.execution_duration = 100
assert job.phase == "PENDING"
job.run().wait()
assert list(job.fetch_result()["id"]) == list(stars["id"])
job.delete()
print("async")

mine = Table({"label": list(stars["id"][:5]), "ra": stars["ra"][:5], "dec": stars["dec"][:5] + 1e-4})
MATCH = """SELECT m.label, c.id FROM TAP_UPLOAD.mine AS m JOIN subdwarf.candidates AS c
           ON DISTANCE(m.ra, m.dec, c.ra, c.dec) < 1.0 / 3600"""
for run in (tap.run_sync, tap.run_async):
    matched = run(MATCH, uploads={"mine": mine})
    assert len(matched) == 5 and list(matched["label"]) == list(matched["id"])
print("upload")

sky = SkyCoord(stars["ra"].data.data, stars["dec"].data.data, unit="deg")
cone = pyvo.dal.SCSService(ROOT + "/scs").search(sky[0], 20)
assert sorted(row.id for row in cone) == sorted(stars["id"][sky.separation(sky[0]).deg <= 20])
assert cone[0].id == stars["id"][0] and cone[0].pos.separation(sky[0]).arcsec < 1e-6
print("cone")

links = found[0].getdatalink()
files = {link.semantics: link.getdataset().read() for link in links}
stamp = fits.open(io.BytesIO(files["#this"]))[0]
assert stamp.data.shape == (5, 48, 48) and files["#preview"].startswith(b"\x89PNG")
for band in "UGRIZ":
    x, y = WCS(stamp.header, key=band, naxis=2).world_to_pixel(sky[0])
    assert abs(x - 24) <= 1.01 and abs(y - 24) <= 1.01, (band, x, y)
print("datalink")

for attempt, expected in (
    (lambda: tap.run_sync("SELECT p_subdwraf FROM subdwarf.candidates"), "Did you mean p_subdwarf?"),
    (lambda: pyvo.dal.SCSQuery(ROOT + "/scs", RA=1, DEC=2).execute(), "SR is missing"),
):
    try:
        attempt()
        sys.exit("no error, but expected: " + expected)
    except pyvo.dal.DALQueryError as error:
        assert expected in str(error), error
print("errors")
