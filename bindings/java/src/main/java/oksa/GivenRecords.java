package oksa;

import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.stream.IntStream;

/** Given words as two flat arrays, which jni.cc reads in the same order. */
final class GivenRecords {
  private final IntStream.Builder numbers = IntStream.builder();
  private final ByteArrayOutputStream strings = new ByteArrayOutputStream();

  GivenRecords(List<? extends List<GivenWord>> sentences) {
    for (List<GivenWord> sentence : sentences) {
      // A copy, so that the count is right even if another thread changes the list.
      GivenWord[] words = sentence.toArray(new GivenWord[0]);
      numbers.add(words.length);
      for (GivenWord word : words) {
        add(word);
      }
    }
  }

  private void add(GivenWord word) {
    String[] columns = {
      word.form, word.lemma, word.upos, word.xpos, word.feats, word.deprel, word.token
    };
    for (String column : columns) {
      byte[] bytes = Utf8.encode(column == null ? "" : column);
      numbers.add(bytes.length);
      strings.write(bytes, 0, bytes.length);
    }
    numbers.add(word.tokenWords);
    numbers.add(word.head == null ? 0 : 1).add(word.head == null ? 0 : word.head);
    numbers.add(word.spaceAfter ? 1 : 0);
  }

  int[] numbers() {
    return numbers.build().toArray();
  }

  byte[] strings() {
    return strings.toByteArray();
  }
}
