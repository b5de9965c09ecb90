// The methods of Native.java. Strings cross as UTF-8 bytes, since JNI's own encoding is not UTF-8.
#include <jni.h>

#include <array>
#include <limits>
#include <memory>
#include <stdexcept>

#include "bindings/java/src/main/cpp/records.h"
#include "bindings/native/engine.h"

namespace {

using oksa::binding::Document;
using oksa::binding::Engine;

// Java already has an exception to throw.
struct Pending {};

// Runs `work`, and turns a C++ exception into Java's.
template <class Work>
auto guarded(JNIEnv* java, Work work) -> decltype(work()) {
  try {
    return work();
  } catch (const Pending&) {
    return {};
  } catch (const std::bad_alloc&) {
    java->ThrowNew(java->FindClass("java/lang/OutOfMemoryError"), "Oksa ran out of memory");
  } catch (const std::exception& error) {
    java->ThrowNew(java->FindClass("java/lang/IllegalArgumentException"), error.what());
  }
  return {};
}

template <class Object>
Object made(Object object) {
  if (object == nullptr) throw Pending();
  return object;
}

template <class Object>
Object* object_at(jlong address) {
  return reinterpret_cast<Object*>(static_cast<intptr_t>(address));  // NOLINT(performance-no-int-to-ptr)
}

jsize array_length(size_t size) {
  if (size > std::numeric_limits<jsize>::max()) throw std::length_error("the result passes 2 GB; split the text");
  return static_cast<jsize>(size);
}

std::string from_java(JNIEnv* java, jbyteArray array) {
  std::string bytes(java->GetArrayLength(array), '\0');
  java->GetByteArrayRegion(array, 0, array_length(bytes.size()), reinterpret_cast<jbyte*>(bytes.data()));
  return bytes;
}

jobject to_java(JNIEnv* java, std::string_view bytes) {
  auto* const array = made(java->NewByteArray(array_length(bytes.size())));
  java->SetByteArrayRegion(array, 0, array_length(bytes.size()), reinterpret_cast<const jbyte*>(bytes.data()));
  return array;
}

jobject to_java(JNIEnv* java, std::span<const int32_t> numbers) {
  auto* const array = made(java->NewIntArray(array_length(numbers.size())));
  java->SetIntArrayRegion(array, 0, array_length(numbers.size()), numbers.data());
  return array;
}

jobjectArray array_of(JNIEnv* java, const auto&... parts) {
  auto* const array = made(java->NewObjectArray(sizeof...(parts), java->FindClass("java/lang/Object"), nullptr));
  jsize index = 0;
  (java->SetObjectArrayElement(array, index++, to_java(java, parts)), ...);
  return array;
}

jobjectArray records_of(JNIEnv* java, const auto& result) {
  const oksa::java::Records records = oksa::java::flatten(result);
  return array_of(java, records.numbers, records.strings);
}

// Reads what GivenRecords.java wrote.
void add_sentences(std::span<const jint> numbers, std::string_view strings, Document& document) {
  auto next = numbers.begin();
  const auto string = [&] {
    const std::string_view taken = strings.substr(0, *next++);
    strings.remove_prefix(taken.size());
    return oksa::string_of(taken);
  };
  while (next != numbers.end()) {
    std::vector<oksa_given_word> words(*next++);
    for (oksa_given_word& word : words) {
      word = {string(), string(), string(), string(), string(), string(), string()};
      word.token_words = *next++;
      word.has_head = *next++ != 0;
      word.head = *next++;
      word.no_space_after = *next++ == 0;
    }
    document.add_sentence(words);
  }
}

jlong analyse(Engine& engine, std::unique_ptr<Document> document) {
  engine.analyse(std::array{document.get()});
  return reinterpret_cast<intptr_t>(document.release());
}

}  // namespace

extern "C" {

JNIEXPORT jlong JNICALL Java_oksa_Native_open(JNIEnv* java, jclass /*type*/, jobject buffer, jint stages, jint input,
                                              jboolean confidence, jbyteArray lexicon) {
  return guarded(java, [&]() -> jlong {
    const std::span bytes(static_cast<const std::byte*>(java->GetDirectBufferAddress(buffer)),
                          static_cast<size_t>(java->GetDirectBufferCapacity(buffer)));
    const oksa_options options{.stages = static_cast<uint32_t>(stages),
                               .input = static_cast<uint32_t>(input),
                               .unit = OKSA_UNIT_UTF16,
                               .confidence = confidence};
    return reinterpret_cast<intptr_t>(new Engine(oksa::Model(bytes), options, from_java(java, lexicon)));
  });
}

JNIEXPORT jobjectArray JNICALL Java_oksa_Native_describe(JNIEnv* java, jclass /*type*/, jlong model) {
  return guarded(java, [&] {
    const oksa_model_info info = object_at<Engine>(model)->model().info();
    return array_of(java, oksa::view(info.language), oksa::view(info.licence), oksa::view(info.credit));
  });
}

JNIEXPORT jlong JNICALL Java_oksa_Native_parseText(JNIEnv* java, jclass /*type*/, jlong model, jbyteArray text) {
  Engine& engine = *object_at<Engine>(model);
  return guarded(java,
                 [&] { return analyse(engine, std::make_unique<Document>(engine.model(), from_java(java, text))); });
}

JNIEXPORT jlong JNICALL Java_oksa_Native_parseWords(JNIEnv* java, jclass /*type*/, jlong model, jintArray numbers,
                                                    jbyteArray strings) {
  Engine& engine = *object_at<Engine>(model);
  return guarded(java, [&] {
    std::vector<jint> copy(java->GetArrayLength(numbers));
    java->GetIntArrayRegion(numbers, 0, array_length(copy.size()), copy.data());
    auto document = std::make_unique<Document>(engine.model(), "");
    add_sentences(copy, from_java(java, strings), *document);
    return analyse(engine, std::move(document));
  });
}

JNIEXPORT jobjectArray JNICALL Java_oksa_Native_segment(JNIEnv* java, jclass /*type*/, jlong model, jbyteArray word) {
  return guarded(java, [&] {
    const std::string form = from_java(java, word);
    const std::vector<std::string_view> morphs = object_at<Engine>(model)->model().segment(form);
    return records_of(java, std::vector<std::string>(morphs.begin(), morphs.end()));
  });
}

JNIEXPORT jobjectArray JNICALL Java_oksa_Native_lemmas(JNIEnv* java, jclass /*type*/, jlong model, jbyteArray word,
                                                       jint most) {
  return guarded(java, [&] { return records_of(java, object_at<Engine>(model)->lemmas(from_java(java, word), most)); });
}

JNIEXPORT jobjectArray JNICALL Java_oksa_Native_parts(JNIEnv* java, jclass /*type*/, jlong model, jbyteArray form,
                                                      jbyteArray lemma, jint start, jint end) {
  return guarded(java, [&] {
    const std::string own_form = from_java(java, form);
    const std::string own_lemma = from_java(java, lemma);
    const oksa_word word{.form = oksa::string_of(own_form),
                         .lemma = oksa::string_of(own_lemma),
                         .start = static_cast<uint64_t>(start),
                         .end = static_cast<uint64_t>(end)};
    return records_of(java, object_at<Engine>(model)->model().parts(word, OKSA_UNIT_UTF16));
  });
}

JNIEXPORT jobject JNICALL Java_oksa_Native_text(JNIEnv* java, jclass /*type*/, jlong document) {
  return guarded(java, [&] { return to_java(java, object_at<Document>(document)->text()); });
}

JNIEXPORT jobjectArray JNICALL Java_oksa_Native_records(JNIEnv* java, jclass /*type*/, jlong document) {
  return guarded(java, [&] { return records_of(java, *object_at<Document>(document)); });
}

JNIEXPORT jobject JNICALL Java_oksa_Native_write(JNIEnv* java, jclass /*type*/, jlong document, jint format,
                                                 jint flags) {
  return guarded(java, [&] {
    return to_java(java, oksa::binding::write(object_at<Document>(document)->windows(), format, flags));
  });
}

JNIEXPORT void JNICALL Java_oksa_Native_freeModel(JNIEnv* /*java*/, jclass /*type*/, jlong model) {
  delete object_at<Engine>(model);
}

JNIEXPORT void JNICALL Java_oksa_Native_freeDocument(JNIEnv* /*java*/, jclass /*type*/, jlong document) {
  delete object_at<Document>(document);
}

}  // extern "C"
