package oksa;

import java.util.Objects;

/** A word that the caller has split off, with any columns that must stand. Setters chain. */
public final class GivenWord {
  final String form;
  String lemma;
  String upos;
  String xpos;
  String feats;
  String deprel;
  String token;
  int tokenWords;
  Integer head;
  boolean spaceAfter = true;

  /** A word with nothing fixed but its form. */
  public GivenWord(String form) {
    this.form = Objects.requireNonNull(form, "form");
  }

  /** Fixes the LEMMA column. */
  public GivenWord lemma(String lemma) {
    this.lemma = lemma;
    return this;
  }

  /** Fixes the UPOS column. */
  public GivenWord upos(String upos) {
    this.upos = upos;
    return this;
  }

  /** Fixes the XPOS column. */
  public GivenWord xpos(String xpos) {
    this.xpos = xpos;
    return this;
  }

  /** Fixes the FEATS column. */
  public GivenWord feats(String feats) {
    this.feats = feats;
    return this;
  }

  /** Fixes the DEPREL column. */
  public GivenWord deprel(String deprel) {
    this.deprel = deprel;
    return this;
  }

  /** Fixes the head: a word's id, or 0 for the root. */
  public GivenWord head(int head) {
    this.head = head;
    return this;
  }

  /** Starts a multiword token of so many words here. */
  public GivenWord token(String token, int words) {
    this.token = token;
    tokenWords = words;
    return this;
  }

  /** Says whether a space follows, as it does by default. */
  public GivenWord spaceAfter(boolean spaceAfter) {
    this.spaceAfter = spaceAfter;
    return this;
  }
}
