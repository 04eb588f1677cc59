#pragma once

#include "base/text.h"

#include <memory>

namespace repogate {

struct Framework;

// From best to worst: of two reasons, the later stands.
enum class TestState : uint8_t { Active, Conditional, Empty, Unbuilt, Disabled };
std::string_view nameOf(TestState state);

// A test as its source declares it. Kept small: a large repository has hundreds of thousands.
struct Test {
    static constexpr char partSeparator = '\x1F';

    // What few tests have.
    struct Details {
        std::string condition; // why it is not plainly active
        Strings tags;          // attributes, and what follows `Verifies:`
        Strings titles;        // its display name and its sections
    };

    std::string parts; // its modules, suites or classes, then its own name
    const Framework* framework = nullptr;
    uint32_t file = 0;
    uint32_t line = 0;
    uint32_t column = 1;
    uint32_t begin = 0; // of its code, with its attributes
    uint32_t end = 0;
    TestState state = TestState::Active;
    bool isParameterised : 1 = false; // the runner makes several tests of it
    bool isTyped : 1 = false;         // one for each type
    bool hasComputedSubtests : 1 = false;
    bool isHidden : 1 = false; // the runner does not even list it
    bool needsInstance : 1 = false;
    std::shared_ptr<Details> details;

    // As its runner spells it.
    [[nodiscard]] std::string name() const;
    [[nodiscard]] std::string_view leaf() const {
        return std::string_view(parts).substr(parts.rfind(partSeparator) + 1);
    }
    [[nodiscard]] Views partList() const { return split(parts, partSeparator); }
    [[nodiscard]] bool isLive() const { return state <= TestState::Conditional; }
    [[nodiscard]] const Details& more() const;
    Details& editMore();
    // Takes the state if it is worse than the present one.
    void worsen(TestState worse, std::string_view why);
};

// INSTANTIATE_TEST_SUITE_P and its kin.
struct SuiteInstance {
    std::string prefix;
    std::string suite; // empty when a macro hides it: then it could be any
    uint32_t file = 0;
};

} // namespace repogate
