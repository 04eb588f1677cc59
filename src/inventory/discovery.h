#pragma once

#include "cmake/model.h"
#include "scan/test.h"

// What each framework's discovery call makes of a declared test.
namespace repogate {

struct DiscoveredName {
    std::string name;
    Strings labels; // from its tags or its suite, when the call asks for those
};

// The CTest names that the call gives the test: none when its filter or its framework leaves the test out.
// `instancePrefixes` are those that the test's suite is instantiated with.
std::vector<DiscoveredName> discover(const cmake::Discovery& call, const Test& test, std::string_view path,
                                     const Strings& instancePrefixes);

// Whether the call can list tests of this kind at all.
bool discovers(const cmake::Discovery& call, const Test& test);

} // namespace repogate
