// The parts of oksa._native, which the Python package wraps.
#pragma once

#include <nanobind/nanobind.h>

#include <memory>

#include "bindings/native/document.h"

namespace oksa::python {

namespace nb = nanobind;

// An analysed document, which every view of it keeps alive.
struct Analysis {
  std::shared_ptr<const binding::Document> document;
};

// An oksa.Compound.
nb::object to_python(const Compound& compound);

void add_columns(nb::module_& module);
void add_parsing(nb::module_& module);
void add_training(nb::module_& module);
void add_views(nb::module_& module);

// Lets Ctrl-C stop work that runs without the GIL.
inline void check_signals() {
  const nb::gil_scoped_acquire gil;
  if (PyErr_CheckSignals() != 0) throw nb::python_error();
}

}  // namespace oksa::python
