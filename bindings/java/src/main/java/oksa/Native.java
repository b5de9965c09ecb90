package oksa;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Locale;

/** Loads the JNI library, and declares its functions. */
@SuppressWarnings("restricted")
final class Native {
  static {
    String platform = System.getProperty("os.name") + "-" + System.getProperty("os.arch");
    String name = "native/" + platform.toLowerCase(Locale.ROOT) + "/liboksa_jni.so";
    boolean isAndroid = "Dalvik".equals(System.getProperty("java.vm.name"));
    try (InputStream bundled = isAndroid ? null : Native.class.getResourceAsStream(name)) {
      if (bundled == null) {
        System.loadLibrary("oksa_jni");
      } else {
        loadCopy(bundled);
      }
    } catch (IOException e) {
      throw new LinkageError("cannot unpack Oksa's native library into java.io.tmpdir", e);
    }
  }

  private Native() {}

  private static void loadCopy(InputStream library) throws IOException {
    File copy = File.createTempFile("oksa", ".so");
    try {
      try (OutputStream out = new FileOutputStream(copy)) {
        Streams.copy(library, out);
      }
      System.load(copy.getAbsolutePath());
    } finally {
      copy.delete();
    }
  }

  static native long open(
      ByteBuffer model, int stages, int input, boolean confidence, byte[] lexicon);

  static native Object[] describe(long model);

  static native long parseText(long model, byte[] text);

  static native long parseWords(long model, int[] numbers, byte[] strings);

  static native Object[] segment(long model, byte[] word);

  static native Object[] lemmas(long model, byte[] word, int most);

  static native Object[] parts(long model, byte[] form, byte[] lemma, int start, int end);

  static native byte[] text(long document);

  static native Object[] records(long document);

  static native byte[] write(long document, int format, int flags);

  static native void freeModel(long model);

  static native void freeDocument(long document);
}
