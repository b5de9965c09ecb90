package oksa;

import java.util.List;

/** One tree. A word's head is {@code words.get(word.head() - 1)}, unless it is the root. */
public record Sentence(
    String text,
    int start,
    int end,
    boolean startsParagraph,
    List<Token> tokens,
    List<Word> words) {}
