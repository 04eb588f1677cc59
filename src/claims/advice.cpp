#include "claims/advice.h"

#include "base/nearest.h"
#include "base/paths.h"
#include "formats/escape.h"

namespace repogate {

std::string describeState(const Test& test) {
    const std::string& why = test.more().condition;
    return formatted("is {}{}", nameOf(test.state), why.empty() ? "" : formatted(" ({})", why));
}

Advisor::Advice Advisor::on(const Citation& citation, std::string_view folder) {
    if (citation.outcome == Citation::Outcome::MissingPath) return onMissingPath(citation, folder);
    if (citation.outcome == Citation::Outcome::MissingTest) return onMissingTest(citation);
    return {formatted("{} is not in the code of {}", citation.name, citation.path)};
}

Advisor::Advice Advisor::onMissingPath(const Citation& citation, std::string_view folder) const {
    const Snapshot& files = project_.files();
    const std::string written = citation.isLink ? percentDecoded(citation.path) : std::string(citation.path);
    const std::string fromRoot = normalPath(written).value_or("");
    const std::string fromFolder = normalPath(joinPath(folder, written)).value_or("");
    const std::string_view why =
        files.whyMissing(citation.isLink || written.starts_with("..") ? joinPath(folder, written) : written);
    Advice advice{formatted("{} {}", citation.path,
                            !why.empty()           ? why
                            : hasWildcard(written) ? "matches no tracked file"
                                                   : "does not exist")};
    if (contains(why, "not tracked")) {
        advice.help = formatted("git add {}", shellQuoted(citation.isLink ? fromFolder : fromRoot));
        return advice;
    }

    const Renames& renames = project_.renames();
    const std::string ending = written.ends_with('/') ? "/" : "";
    if (const auto moved = citation.isLink ? std::nullopt : renames.newPathOf(fromRoot)) {
        advice.newPath = *moved + ending;
    } else if (const auto near = renames.newPathOf(fromFolder)) {
        advice.newPath =
            (citation.isLink ? percentEncoded(relativePath(folder, *near)) : relativePath(folder, *near)) + ending;
    } else if (const auto old = citation.isLink ? std::nullopt : renames.oldPathWithTail(fromRoot)) {
        // A tail stays a tail, as far as the folders that were left out still hold.
        const std::string_view omitted = std::string_view(*old).substr(0, old->size() - fromRoot.size());
        advice.newPath = renames.newPathOf(*old);
        if (advice.newPath && advice.newPath->starts_with(omitted)) advice.newPath->erase(0, omitted.size());
    }
    if (advice.newPath) {
        advice.help = formatted("It was renamed to {}; --fix follows that.", *advice.newPath);
    } else if (const Views alike = project_.pathIndex().withTailIgnoringCase(baseName(fromRoot), 3);
               !alike.empty() && alike.size() < 3) {
        advice.help = formatted("A file of that name is at {}.", joined(alike, " and "));
    }
    return advice;
}

Advisor::Advice Advisor::onMissingTest(const Citation& citation) {
    // Enough for a whole screen of findings; beyond it, a matrix full of faults would take quadratic time.
    constexpr size_t mostNamesCompared = 200'000;
    const auto& inventory = project_.fact<Inventory>();
    const auto& names = project_.fact<TestNames>();
    if (!citation.line.empty()) return {formatted("no test is at {}", citation.text)};
    Advice advice{citation.path.empty() ? formatted("no test is named {}", citation.name)
                                        : formatted("{} has no test {}", citation.path, citation.name)};

    const Views parts = TestNames::components(citation.name);
    const std::string_view leaf = parts.empty() || contains(citation.name, ' ') ? citation.name : parts.back();
    if (const TestId elsewhere = names.firstNamed(leaf); elsewhere != noTest) {
        advice.help = formatted("There is a test {} at {}.", inventory.tests[elsewhere].name(),
                                describe(inventory.placeOf(inventory.tests[elsewhere])));
        return advice;
    }
    FileIds files = citation.tests ? citation.tests->files : FileIds{};
    if (files.empty() && parts.size() > 1) files = names.filesOfScope(parts[parts.size() - 2]);
    std::vector<Span> ranges;
    for (const FileId file : files) ranges.push_back(inventory.rangeIn(file));
    if (ranges.empty()) ranges.push_back({0, inventory.tests.size()});

    Nearest nearest(leaf);
    const Test* best = nullptr;
    for (const Span range : ranges) {
        for (size_t id = range.begin; id < range.end && ++namesCompared_ < mostNamesCompared; ++id) {
            const std::string_view other = inventory.tests[id].leaf();
            nearest.consider(other);
            const bool extendsIt = best == nullptr && !files.empty() && other.starts_with(leaf);
            if (nearest.best().data() == other.data() || extendsIt) best = &inventory.tests[id];
        }
    }
    if (best != nullptr)
        advice.help = formatted("The nearest name is {}, at {}.", best->name(), describe(inventory.placeOf(*best)));
    return advice;
}

} // namespace repogate
