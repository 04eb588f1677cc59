#pragma once

#include <string>
#include <string_view>

namespace repogate {

// Both in lower-case hexadecimal.
std::string sha256(std::string_view bytes);
// The name that git gives a file with these bytes.
std::string gitBlobName(std::string_view bytes, bool sha256Repository);

} // namespace repogate
