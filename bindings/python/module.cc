#include "bindings/python/module.h"

#include <nanobind/stl/vector.h>

#include <string>
#include <vector>

#include "cli/main.h"
#include "compiler/error.h"

namespace oksa::python {
namespace {

void translate(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const Failure& failure) {
    PyErr_SetString(PyExc_ValueError, failure.what());
  } catch (const Error& error) {
    PyErr_SetString(PyExc_ValueError, error.what());
  }
}

int run_command(const std::vector<nb::bytes>& arguments) {
  std::vector<std::string> copies;
  std::vector<char*> pointers;
  copies.reserve(arguments.size());
  pointers.reserve(arguments.size());
  for (const nb::bytes& argument : arguments) pointers.push_back(copies.emplace_back(argument.c_str()).data());
  const nb::gil_scoped_release no_gil;
  return cli::run(static_cast<int>(pointers.size()), pointers.data());
}

}  // namespace
}  // namespace oksa::python

NB_MODULE(_native, module) {
  using namespace oksa::python;
  // Objects that a daemon thread or a pool still holds at exit are no leak.
  nb::set_leak_warnings(false);
  nb::register_exception_translator(translate);
  module.attr("VERSION") = OKSA_VERSION;
  module.attr("LARGEST_MODEL") = OKSA_LARGEST_MODEL;
  module.def("run_command", run_command);
  add_views(module);
  add_parsing(module);
  add_columns(module);
  add_training(module);
}
