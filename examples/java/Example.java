package examples.java;

import oksa.Document;
import oksa.Model;
import oksa.Word;

class Example {
  void main() throws Exception {
    try (Model model = Model.load("fi");
        Document document = model.parse("Kissa istuu talossani.")) {
      for (Word word : document.sentences().get(0).words()) {
        IO.println(word.form() + " " + word.lemma() + " " + word.head() + " " + word.deprel());
      }
      IO.print(document.toConllu());
    }
    try (Model model = Model.load("fi")) {
      IO.println(model.segment("taloissani"));
      IO.println(model.parts("sanomalehtiä"));
    }
  }
}
