#include "tests/support/sandbox.h"

#include "base/paths.h"

#include <cstdlib>
#include <filesystem>
#include <fstream>

namespace repogate {

Sandbox::Sandbox(std::string_view files)
    : folder_((std::filesystem::temp_directory_path() / "repogate-XXXXXX").string()) {
    REQUIRE(mkdtemp(folder_.data()) != nullptr);
    folder_ = realPath(folder_);
    createFolders(path());
    must("git init -q -b main");
    add(files);
    must("git commit -q --allow-empty -m first");
}

Sandbox::~Sandbox() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

std::string Sandbox::path(std::string_view name) const { return joinPath(folder_ + "/repo", name); }

void Sandbox::write(std::string_view name, std::string_view bytes) const {
    createFolders(std::string(folderOf(path(name))));
    std::ofstream(path(name), std::ios::binary) << bytes;
}

void Sandbox::add(std::string_view files) const {
    std::vector<std::pair<std::string_view, std::string>> parsed;
    for (const std::string_view line : splitLines(files)) {
        if (line.starts_with("-- ") && line.ends_with(" --")) {
            parsed.emplace_back(line.substr(3, line.size() - 6), "");
        } else if (!parsed.empty()) {
            parsed.back().second.append(line).append(1, '\n');
        }
    }
    for (const auto& [name, text] : parsed) write(name, text);
    must("git add -Af");
}

Captured Sandbox::shell(std::string_view command) const {
    return capture({{"bash", "-c", std::string(command)}, path(), {}});
}

std::string Sandbox::must(std::string_view command) const {
    const Captured result = shell(command);
    REQUIRE_MESSAGE(result.succeeded(), formatted("{}\n{}{}", command, result.out, result.err));
    return result.out;
}

Node Sandbox::json(std::string_view arguments) const {
    const Captured result = shell(formatted("repogate {} --format json", arguments));
    REQUIRE_MESSAGE((result.status == 0 || result.status == 1),
                    formatted("{}\n{}{}", arguments, result.out, result.err));
    Node report = parseJson(result.out);
    CHECK((result.status == 1) ==
          anyOf(report["findings"].items, [](const Node& finding) { return finding["severity"].text == "error"; }));
    return report;
}

std::string Sandbox::errors(std::string_view arguments) const {
    const Node report = json(arguments);
    Strings found;
    for (const Node& finding : report["findings"].items) {
        if (finding["severity"].text == "error")
            found.push_back(formatted("{} {}", baseName(finding["rule"].text), finding["subject"].text));
    }
    return joined(found, "; ");
}

std::string Sandbox::refusal(std::string_view arguments) const {
    const Captured result = shell(formatted("repogate {}", arguments));
    CHECK_MESSAGE(result.status == 2, formatted("{}\n{}{}", arguments, result.out, result.err));
    return result.out + result.err;
}

} // namespace repogate
