package oksa;

import java.util.List;

/** A piece of the text, which stands for one word or several. */
public record Token(String form, int start, int end, List<Word> words) {}
