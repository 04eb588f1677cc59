#pragma once

#include <map>
#include <string>
#include <string_view>

namespace repogate {

// One for each parser that the project wrote, named as its folder under inputs/. Each may refuse its input with an
// Error, which it swallows; anything else that escapes is a fault.
const std::map<std::string, void (*)(std::string_view)>& fuzzTargets();

} // namespace repogate
