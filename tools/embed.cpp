// Turns the catalogues into C++ tables: embed OUTPUT FOLDER FILE...
#include "base/console.h"
#include "base/disk.h"
#include "base/place.h"
#include "formats/yaml.h"

using namespace repogate;

namespace {

std::string literal(std::string_view text) {
    std::string code = "\"";
    for (const char c : text) {
        const bool isPlain = c >= ' ' && c <= '~' && !contains("\"\\?", c);
        code += isPlain ? std::string(1, c) : formatted("\\{:03o}", static_cast<unsigned char>(c));
    }
    return formatted("{{{}\", {}}}", code, text.size());
}

void appendNode(const Node& node, std::string& code) {
    code += formatted("{{{}, {}, {}, {}}},\n", static_cast<int>(node.kind), node.items.size(), literal(node.key),
                      literal(node.text));
    for (const Node& item : node.items) appendNode(item, code);
}

Node load(const std::string& path) {
    const std::string text = readTextFile(path);
    if (!path.ends_with(".yaml")) return {.kind = Node::Kind::Scalar, .text = text};
    return parsingFile(path, text, [&] { return parseYaml(text); });
}

} // namespace

int main(int argc, char** argv) try {
    const Strings arguments(argv + 1, argv + argc);
    std::string code = "#include \"catalogue/embedded.h\"\nnamespace repogate {\n";
    std::string files;
    for (size_t i = 2; i < arguments.size(); ++i) {
        code += formatted("constexpr EmbeddedNode file{}[] = {{\n", i);
        appendNode(load(formatted("{}/{}", arguments[1], arguments[i])), code);
        code += "};\n";
        files += formatted("{{{}, file{}}},\n", literal(arguments[i]), i);
    }
    code += formatted("constexpr EmbeddedFile files[] = {{\n{}}};\n", files);
    code += "std::span<const EmbeddedFile> embeddedFiles() { return files; }\n}\n";
    writeFileAtomically(arguments.at(0), code);
    return 0;
} catch (const std::exception& error) {
    printError(formatted("embed: {}\n", error.what()));
    return 1;
}
