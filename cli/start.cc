#include "cli/main.h"

int main(int argc, char** argv) { return oksa::cli::run(argc, argv); }
