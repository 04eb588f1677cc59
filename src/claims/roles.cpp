#include "base/paths.h"
#include "claims/citation.h"
#include "claims/matrix.h"

namespace repogate {
namespace {

// A spread of one column's cells that say something.
class ColumnSample {
public:
    ColumnSample(const Sheet& sheet, size_t column) : sheet_(sheet) {
        constexpr size_t enough = 24;
        const size_t stride = std::max<size_t>(1, sheet.rows.size() / (4 * enough));
        for (size_t i = 0; i < sheet.rows.size() && cells_.size() < 4 * enough; i += stride) {
            for (const Cell& cell : sheet.rows[i].cells) {
                if (cell.column == column && !cell.text.empty() && cell.text != "-" && cell.text != "\xE2\x80\x94")
                    cells_.push_back(&cell);
            }
        }
    }

    template <typename Test>
    [[nodiscard]] bool holds(size_t percent, Test test) const {
        const size_t needed = std::max<size_t>(1, (cells_.size() * percent + 99) / 100);
        size_t passed = 0;
        for (size_t i = 0; passed < needed && passed + cells_.size() - i >= needed; ++i)
            passed += test(*cells_[i]) ? 1 : 0;
        return passed >= needed;
    }
    template <typename Test>
    [[nodiscard]] bool readsAs(size_t percent, Test test) const {
        constexpr size_t longestWorthRendering = 200;
        return holds(percent, [&](const Cell& cell) {
            return cell.text.size() < longestWorthRendering && test(plainText(sheet_, cell));
        });
    }

private:
    const Sheet& sheet_;
    std::vector<const Cell*> cells_;
};

bool isNumber(std::string_view text) {
    return isDigit(charAt(trimmed(text, "~<> "), 0)) && countOf(text, isAlpha) < 8 && !hasFileExtension(text);
}

bool citesTests(const Resolver& resolver, const Cell& cell) {
    return anyOf(resolver.resolveCell(cell.text), [](const Citation& citation) {
        const bool isTestPath = contains(lowered(citation.path), "test") || contains(citation.path, ".spec.");
        const bool isMissing =
            citation.outcome == Citation::Outcome::MissingTest || citation.outcome == Citation::Outcome::MissingPath;
        return (citation.leadsToTests() || isMissing) && (citation.path.empty() || isTestPath);
    });
}

// A role that the settings give to some columns is no other column's.
void applyConfiguredRoles(const MatrixSettings& settings, Sheet& sheet, std::vector<bool>& isFixed,
                          std::vector<Role>& fixedRoles) {
    const std::map<std::string_view, Role> roles{{"id", Role::Id},
                                                 {"status", Role::Status},
                                                 {"tests", Role::Tests},
                                                 {"code", Role::Code},
                                                 {"notes", Role::Notes}};
    for (const auto& [name, headers] : settings.columns) {
        const Role role = roles.at(name);
        if (sheet.isRecords && role == Role::Id) continue;
        fixedRoles.push_back(role);
        for (size_t i = 0; i < sheet.headers.size(); ++i) {
            if (anyOf(headers,
                      [&](const std::string& header) { return equalIgnoringCase(header, sheet.headers[i]); })) {
                sheet.roles[i] = role;
                isFixed[i] = true;
            }
        }
    }
}

void chooseIdColumn(const MatrixSettings& settings, Sheet& sheet, const std::vector<ColumnSample>& samples) {
    const auto isId = [&](std::string_view text) {
        const std::string_view first = trimmed(text.substr(0, text.find(' ')), ":");
        return (isIdShaped(first) && !hasFileExtension(first)) || (settings.id && settings.id->matchesWhole(first));
    };
    auto chosen =
        static_cast<size_t>(std::find(sheet.roles.begin(), sheet.roles.end(), Role::Id) - sheet.roles.begin());
    const bool isPlainlyNamed = chosen < sheet.roles.size() && equalIgnoringCase(sheet.headers[chosen], "id");
    // "CAN ID" and "user id" are not a requirement's.
    const bool isNamedForRows =
        isPlainlyNamed || (chosen < sheet.roles.size() && contains(lowered(sheet.headers[chosen]), "req"));
    if (chosen < sheet.roles.size() && !isNamedForRows && !isAmong(Role::Status, sheet.roles) &&
        !isAmong(Role::Tests, sheet.roles) && !samples[chosen].readsAs(60, isId))
        chosen = sheet.roles.size();
    // A column headed "Requirement" or "FR" holds the IDs if it comes first and its cells look like them.
    for (size_t i = 0; i < std::min<size_t>({chosen, sheet.roles.size(), 2}) && !isPlainlyNamed; ++i) {
        if (sheet.roles[i] == Role::Unsaid && samples[i].readsAs(60, isId)) chosen = i;
    }
    const bool hasTestIds =
        chosen == sheet.roles.size() && sheet.roles[0] == Role::Tests && lowered(sheet.headers[0]).ends_with("id");
    if (hasTestIds && samples[0].readsAs(60, isId)) chosen = 0;
    for (size_t i = 0; i < sheet.roles.size(); ++i) {
        if (i == chosen || sheet.roles[i] == Role::Id) sheet.roles[i] = i == chosen ? Role::Id : Role::Other;
    }
}

} // namespace

void assignRoles(const Project& project, const MatrixSettings& settings, const StatusReader& statuses, Sheet& sheet) {
    const size_t count = sheet.headers.size();
    if (count == 0) return;
    std::vector<ColumnSample> samples;
    for (size_t i = 0; i < count; ++i) {
        sheet.roles.push_back(roleOfHeader(sheet.headers[i]));
        samples.emplace_back(sheet, i);
    }
    std::vector<bool> isFixed(count);
    std::vector<Role> fixedRoles;
    applyConfiguredRoles(settings, sheet, isFixed, fixedRoles);
    const auto isOpen = [&](Role role) { return !isAmong(role, fixedRoles); };
    for (size_t i = 0; i < count; ++i) {
        if (!isFixed[i] && !isOpen(sheet.roles[i] == Role::MaybeTests ? Role::Tests : sheet.roles[i]))
            sheet.roles[i] = Role::Other;
    }
    if (isOpen(Role::Id)) chooseIdColumn(settings, sheet, samples);

    const bool namesStatus = isAmong(Role::Status, sheet.roles) || !isOpen(Role::Status);
    const auto isStatus = [&](std::string_view text) { return statuses.isStatusLike(text); };
    const auto isStatusWord = [&](std::string_view text) {
        return !isPlaceholder(text) ? isStatus(text) : statuses.read(text) == Standing::Claimed;
    };
    for (size_t i = 0; i < count; ++i) {
        Role& role = sheet.roles[i];
        if (isFixed[i] || !isAmong(role, std::array{Role::Tests, Role::MaybeTests, Role::Code, Role::Unsaid})) continue;
        if (samples[i].readsAs(70, isStatus) && (role != Role::Tests || samples[i].readsAs(1, isStatusWord))) {
            role = namesStatus ? Role::Other : Role::Status;
        } else if (role != Role::Unsaid && samples[i].readsAs(70, isNumber)) {
            role = Role::Other;
        }
    }

    const Resolver resolver(project, folderOf(settings.path), Resolver::Mode::Tests, nullptr);
    const auto holdsTests = [&](size_t i, size_t percent) {
        return samples[i].holds(percent, [&](const Cell& cell) { return citesTests(resolver, cell); });
    };
    const bool namesTests = isAmong(Role::Tests, sheet.roles) || !isOpen(Role::Tests);
    const bool mayBeMatrix = isAmong(Role::Id, sheet.roles) || isAmong(Role::Status, sheet.roles);
    for (size_t i = 0; i < count; ++i) {
        Role& role = sheet.roles[i];
        if (role == Role::MaybeTests) role = holdsTests(i, 30) ? Role::Tests : Role::Notes;
        const bool isLast = i + 1 == count;
        if ((role == Role::Unsaid || (role == Role::Code && !isFixed[i])) && !namesTests && (mayBeMatrix || isLast) &&
            i > 0 && holdsTests(i, 70))
            role = Role::Tests;
        if (role == Role::Unsaid) role = Role::Other;
    }
}

} // namespace repogate
