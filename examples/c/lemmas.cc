// Prints each word's lemma: lemmas MODEL TEXT
#include <iostream>
#include <oksa.hpp>

int main(int argc, char** argv) try {
  if (argc != 3) return 2;
  oksa::Parser parser(oksa::Model::from_file(argv[1]));
  for (const oksa_sentence& sentence : parser.parse(argv[2])) {
    for (const oksa_word& word : oksa::words(sentence)) std::cout << oksa::view(word.lemma) << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
