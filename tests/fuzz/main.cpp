// libFuzzer's entry. REPOGATE_FUZZ names the parser.
#include "tests/fuzz/targets.h"

#include <cstdint>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size) {
    static const auto parse = repogate::fuzzTargets().at(std::getenv("REPOGATE_FUZZ"));
    parse({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
