package oksa;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;

/** Makes objects of the flat arrays that records.cc wrote, reading them in the same order. */
final class RecordReader {
  private final int[] numbers;
  private final byte[] strings;
  private final List<String> labels = new ArrayList<>();
  private int nextNumber;
  private int nextByte;

  RecordReader(Object[] records) {
    numbers = (int[]) records[0];
    strings = (byte[]) records[1];
  }

  List<Sentence> sentences(String text) {
    return list(() -> sentence(text));
  }

  List<String> strings() {
    return list(this::string);
  }

  Compound compound() {
    return new Compound(string(), list(() -> new Part(string(), string(), number(), number())));
  }

  private Sentence sentence(String text) {
    boolean startsParagraph = number() != 0;
    List<Word> words = new ArrayList<>();
    List<Token> tokens = list(() -> token(text, words));
    int start = tokens.get(0).start();
    int end = tokens.get(tokens.size() - 1).end();
    return new Sentence(
        text.substring(start, end),
        start,
        end,
        startsParagraph,
        tokens,
        Collections.unmodifiableList(words));
  }

  private Token token(String text, List<Word> sentence) {
    int start = number();
    int end = number();
    List<Word> words = list(() -> word(sentence));
    return new Token(text.substring(start, end), start, end, words);
  }

  private Word word(List<Word> sentence) {
    Word word =
        new Word(
            sentence.size() + 1,
            string(),
            column(),
            label(),
            label(),
            label(),
            label(),
            number(),
            number(),
            number(),
            probability(),
            probability(),
            number() != 0,
            list(() -> new Morph(string(), number(), number())));
    sentence.add(word);
    return word;
  }

  private <T> List<T> list(Supplier<T> item) {
    int size = number();
    if (size == 1) {
      return Collections.singletonList(item.get());
    }
    List<T> items = new ArrayList<>(size);
    while (items.size() < size) {
      items.add(item.get());
    }
    return Collections.unmodifiableList(items);
  }

  private int number() {
    return numbers[nextNumber++];
  }

  private float probability() {
    return Float.intBitsToFloat(number());
  }

  private String string() {
    int size = number();
    nextByte += size;
    return new String(strings, nextByte - size, size, StandardCharsets.UTF_8);
  }

  private String column() {
    String column = string();
    return column.isEmpty() ? null : column;
  }

  private String label() {
    int index = number();
    if (index == labels.size()) {
      labels.add(column());
    }
    return labels.get(index);
  }
}
