#include "scan/test.h"

#include "scan/frameworks.h"

#include <array>

namespace repogate {

std::string_view nameOf(TestState state) {
    constexpr std::array<std::string_view, 5> names{"active", "conditional", "empty", "unbuilt", "disabled"};
    return names[static_cast<size_t>(state)];
}

std::string Test::name() const {
    return framework->isNamedByLeaf ? std::string(leaf()) : replaced(parts, {&partSeparator, 1}, framework->separator);
}

const Test::Details& Test::more() const {
    static const Details none;
    return details ? *details : none;
}

Test::Details& Test::editMore() {
    if (details.use_count() != 1) details = std::make_shared<Details>(more());
    return *details;
}

void Test::worsen(TestState worse, std::string_view why) {
    if (worse <= state) return;
    state = worse;
    editMore().condition = why;
}

} // namespace repogate
