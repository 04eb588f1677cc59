#include "cmake/variables.h"

namespace repogate::cmake {

const Variable* Variables::findNormal(std::string_view name) const {
    for (auto scope = scopes_.rbegin(); scope != scopes_.rend(); ++scope) {
        if (const auto found = scope->find(name); found != scope->end())
            return found->second.isSet ? &found->second : nullptr;
    }
    return nullptr;
}

const Variable* Variables::findCached(std::string_view name) const {
    const auto found = cache_.find(name);
    return found != cache_.end() && found->second.isSet ? &found->second : nullptr;
}

const Variable* Variables::find(std::string_view name) const {
    const Variable* normal = findNormal(name);
    return normal != nullptr ? normal : findCached(name);
}

Variable& Variables::edit(std::string_view name) {
    if (const auto own = scopes_.back().find(name); own != scopes_.back().end() && own->second.isSet)
        return own->second;
    const Variable* inherited = find(name);
    return scopes_.back()[std::string(name)] = inherited != nullptr ? *inherited : Variable{};
}

void Variables::setInParent(std::string_view name, Variable variable) {
    if (scopes_.size() < 2) return;
    // This scope keeps the value that it started with.
    const Variable* seen = findNormal(name);
    if (!scopes_.back().contains(name)) set(name, seen != nullptr ? *seen : Variable{.isSet = false});
    scopes_[scopes_.size() - 2].insert_or_assign(std::string(name), std::move(variable));
}

} // namespace repogate::cmake
