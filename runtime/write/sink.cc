#include "runtime/write/sink.h"

namespace oksa::write {

char* put_decimal(uint64_t number, char* out) {
  char* end = out + 1;
  for (uint64_t rest = number; rest >= 10; rest /= 10) ++end;
  for (char* digit = end; digit != out; number /= 10) *--digit = static_cast<char>('0' + number % 10);
  return end;
}

char* put_unicode_escape(char32_t code, char* out) {
  *out++ = '\\';
  *out++ = 'u';
  for (const unsigned shift : {12U, 8U, 4U, 0U}) *out++ = "0123456789ABCDEF"[code >> shift & 0xFU];
  return out;
}

char* put_probability(float probability, char* out) {
  const float within = probability >= 1 ? 1 : probability > 0 ? probability : 0;
  const unsigned percent = (static_cast<unsigned>(within * 200) + 1) / 2;
  *out++ = static_cast<char>('0' + percent / 100);
  *out++ = '.';
  *out++ = static_cast<char>('0' + percent / 10 % 10);
  *out++ = static_cast<char>('0' + percent % 10);
  return out;
}

}  // namespace oksa::write
