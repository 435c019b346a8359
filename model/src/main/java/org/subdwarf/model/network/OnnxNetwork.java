package org.subdwarf.model.network;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtProvider;
import ai.onnxruntime.OrtSession;
import ai.onnxruntime.TensorInfo;
import ai.onnxruntime.providers.OrtCUDAProviderOptions;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/**
 * A network with one input and one output, on ONNX Runtime. Safe for many threads.
 *
 * <p>Every run has the same shape, short batches being padded, so each star meets the same kernels
 * and gets the same bits whatever comes with it. A run takes one thread; callers bring the rest.
 */
public final class OnnxNetwork implements AutoCloseable {
  private final OrtSession session;
  private final String input;
  private final long[] shape;
  private final int batch;
  private final int inputLength;
  private final Queue<FloatBuffer> spareBuffers = new ConcurrentLinkedQueue<>();
  private final ReadWriteLock open = new ReentrantReadWriteLock();
  private final Lock running;
  private boolean closed;

  /**
   * @param definition a network in whose output each row belongs to one star, the star varying
   *     fastest
   * @throws EngineException if ONNX Runtime cannot run it there
   */
  public OnnxNetwork(Parameters parameters, boolean cuda, Definition definition) {
    ByteBuffer model = export(parameters, definition);
    OrtEnvironment environment = environment();
    try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
      options.setIntraOpNumThreads(1);
      if (cuda) {
        try (OrtCUDAProviderOptions provider = new OrtCUDAProviderOptions(0)) {
          provider.add("use_tf32", "0"); // Its 10-bit products would not agree with the CPU.
          options.addCUDA(provider);
        }
      }
      session = environment.createSession(model, options);
      var described = session.getInputInfo().values().iterator().next();
      TensorInfo info = (TensorInfo) described.getInfo();
      input = described.getName();
      shape = info.getShape();
      batch = (int) shape[0];
      inputLength = (int) (info.getNumElements() / batch);
    } catch (OrtException e) {

      // The cause ends the message, after the place in ONNX Runtime's source.
      String cause =
          String.valueOf(e.getMessage()).strip().replaceFirst("(?s).*( : |with error: )", "");
      throw cuda
          ? new EngineException(
              "ONNX Runtime, which needs CUDA 12 and cuDNN 9, failed on the GPU ("
                  + cause.replace('\n', ' ')
                  + ")")
          : new EngineException(e);
    }
    // A batch is sized to the whole GPU, so runs take turns there while other threads prepare.
    running = cuda ? open.writeLock() : open.readLock();
  }

  /** The network as the bytes of an ONNX file. */
  static ByteBuffer export(Parameters parameters, Definition definition) {
    OnnxOps ops = new OnnxOps(parameters);
    return ops.model(definition.build(ops));
  }

  /** Loads the native library and the graph's classes, which the first network would wait for. */
  public static void warmUp() {
    environment();
    export(Parameters.of(Map.of()), ops -> ops.gelu(ops.input("x", 1)));
  }

  /** Whether this build has ONNX Runtime's CUDA provider. */
  static boolean hasCuda() {
    environment();
    return OrtEnvironment.getAvailableProviders().contains(OrtProvider.CUDA);
  }

  /** For each star's input, its rows of the output, joined. */
  public List<float[]> run(List<float[]> stars) {
    List<float[]> outputs = new ArrayList<>(stars.size());
    FloatBuffer buffer = spareBuffers.poll();
    if (buffer == null) {
      int bytes = Float.BYTES * batch * inputLength;
      buffer = ByteBuffer.allocateDirect(bytes).order(ByteOrder.nativeOrder()).asFloatBuffer();
    }
    for (int from = 0; from < stars.size(); from += batch) {
      int count = Math.min(batch, stars.size() - from);
      for (int star = 0; star < batch; star++) {
        buffer.put(star * inputLength, stars.get(from + Math.min(star, count - 1)));
      }
      runBatch(buffer, count, outputs);
    }
    spareBuffers.add(buffer);
    return outputs;
  }

  private void runBatch(FloatBuffer buffer, int count, List<float[]> outputs) {
    running.lock();
    try (OnnxTensor tensor = OnnxTensor.createTensor(environment(), buffer, shape);
        OrtSession.Result result = session.run(Map.of(input, tensor))) {
      OnnxTensor output = (OnnxTensor) result.get(0);
      FloatBuffer values = output.getFloatBuffer();
      int width = (int) output.getInfo().getShape()[1];
      int rows = values.remaining() / width / batch;
      for (int star = 0; star < count; star++) {
        float[] own = new float[rows * width];
        for (int row = 0; row < rows; row++) {
          values.get((row * batch + star) * width, own, row * width, width);
        }
        outputs.add(own);
      }
    } catch (OrtException e) {
      throw new EngineException(e);
    } finally {
      running.unlock();
    }
  }

  /** Waits for the runs in progress, since freeing a session under one would crash the JVM. */
  @Override
  public void close() {
    open.writeLock().lock();
    try {
      if (!closed) {
        closed = true;
        session.close();
      }
    } catch (OrtException e) {
      throw new EngineException(e);
    } finally {
      open.writeLock().unlock();
    }
  }

  private static OrtEnvironment environment() {
    return Runtime.ENVIRONMENT;
  }

  private static final class Runtime {
    // Failures reach us as exceptions, so the native log would only repeat them.
    static final OrtEnvironment ENVIRONMENT =
        OrtEnvironment.getEnvironment(OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL);
  }
}
