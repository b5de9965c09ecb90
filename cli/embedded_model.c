#include <stddef.h>

// The last byte is not the model's: C has no empty array.
alignas(64) const unsigned char oksa_embedded_model[] = {
#ifdef OKSA_BUILTIN_MODEL
#embed OKSA_BUILTIN_MODEL suffix(, )
#endif
    0};
const size_t oksa_embedded_model_size = sizeof oksa_embedded_model - 1;
