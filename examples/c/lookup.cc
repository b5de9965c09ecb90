// Prints the morphs, the likeliest lemmas and the parts of a word alone: lookup MODEL WORD
#include <iostream>
#include <oksa.hpp>

int main(int argc, char** argv) try {
  if (argc != 3) return 2;
  const oksa::Model model = oksa::Model::from_file(argv[1]);
  for (const std::string_view morph : model.segment(argv[2])) std::cout << "morph " << morph << '\n';
  for (const std::string& lemma : model.lemmas(argv[2])) std::cout << "lemma " << lemma << '\n';
  for (const auto& [form, lemma, start, end] : model.parts(argv[2]).parts) {
    std::cout << "part " << form << ' ' << lemma << ' ' << start << ' ' << end << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
