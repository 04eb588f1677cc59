#pragma once

#include <string>
#include <string_view>

namespace repogate {

// For XML and HTML, in text or in a quoted attribute. Control characters are spelt out, as XML cannot hold them.
std::string markupEscaped(std::string_view text);
// As plain text in a Markdown table cell.
std::string markdownEscaped(std::string_view text);

// For the path of a URL: `/` stays.
std::string percentEncoded(std::string_view path);
std::string percentDecoded(std::string_view text);

// Resolves C's escapes.
std::string backslashUnescaped(std::string_view text);

} // namespace repogate
