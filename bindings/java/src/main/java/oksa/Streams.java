package oksa;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** InputStream.transferTo, which Android has only from API level 33. */
final class Streams {
  private Streams() {}

  static void copy(InputStream in, OutputStream out) throws IOException {
    byte[] block = new byte[1 << 16];
    for (int size = in.read(block); size >= 0; size = in.read(block)) {
      out.write(block, 0, size);
    }
  }
}
