#pragma once

#include "base/text.h"

namespace repogate::cmake {

struct Variable {
    std::string value;
    bool isSet = true;
    bool isGuess = false; // it could be otherwise in a real configure
};

// CMake's scopes and its cache.
class Variables {
public:
    Variables() : scopes_(1) {}

    void pushScope() { scopes_.emplace_back(); }
    void popScope() { scopes_.pop_back(); }

    // These return null when it is not set.
    [[nodiscard]] const Variable* findNormal(std::string_view name) const;
    [[nodiscard]] const Variable* findCached(std::string_view name) const;
    [[nodiscard]] const Variable* find(std::string_view name) const;

    // The variable in this scope, starting from the value that it inherits.
    Variable& edit(std::string_view name);
    void set(std::string_view name, Variable variable) {
        scopes_.back().insert_or_assign(std::string(name), std::move(variable));
    }
    void setInParent(std::string_view name, Variable variable);
    void setCached(std::string_view name, Variable variable) {
        cache_.insert_or_assign(std::string(name), std::move(variable));
    }

private:
    std::vector<StringMap<Variable>> scopes_;
    StringMap<Variable> cache_;
};

} // namespace repogate::cmake
