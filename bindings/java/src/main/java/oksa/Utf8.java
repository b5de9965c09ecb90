package oksa;

import java.nio.charset.StandardCharsets;

/** Strings to and from the runtime's encoding. */
final class Utf8 {
  private Utf8() {}

  /** Refuses a lone surrogate, which getBytes would turn into a question mark. */
  static byte[] encode(String text) {
    for (int index = 0; index < text.length(); index++) {
      if (Character.isSurrogate(text.charAt(index))) {
        if (!Character.isSupplementaryCodePoint(text.codePointAt(index))) {
          throw new IllegalArgumentException("the text has a lone surrogate at index " + index);
        }
        index++;
      }
    }
    return text.getBytes(StandardCharsets.UTF_8);
  }

  static String decode(byte[] bytes) {
    return new String(bytes, StandardCharsets.UTF_8);
  }
}
