#include "checks/docs/sites.h"

#include "base/paths.h"
#include "catalogue/catalogue.h"
#include "formats/yaml.h"
#include "infer/file_kinds.h"

namespace repogate {
namespace {

void readNav(const Node& node, Site& site) {
    if (node.isScalar()) site.nav.push_back({node.text, node.offset});
    for (const Node& item : node.items) readNav(item, site);
}

// Plugins and extensions come as a list of names and one-key maps, or as one map.
Strings namesIn(const Node& list) {
    Strings names;
    for (const Node& item : list.items) {
        const std::string& name = list.isMap()                          ? item.key
                                  : item.isMap() && !item.items.empty() ? item.items[0].key
                                                                        : item.text;
        names.emplace_back(baseName(name));
    }
    return names;
}

Site readMkDocs(const Snapshot& files, FileId id, std::string_view text, const Node& known) {
    const Node config = parseYaml(text);
    const std::string folder = config["docs_dir"].isScalar() ? config["docs_dir"].text : "docs";
    Site site{Site::Kind::MkDocs, normalPath(joinPath(folderOf(files.path(id)), folder)).value_or(".."),
              Slugs::PythonMarkdown, id};
    // The slug function is named in a YAML tag, which the tree does not keep.
    if (contains(text, "slugify_unicode")) site.slugs = Slugs::PythonMarkdownUnicode;
    static const Regex pymdownxSlugs(R"(toc:[^\n]*(\n[ \t]+[^-\s].*)*pymdownx\.slugs)");
    if (contains(text, "pymdownx.slugs") && pymdownxSlugs.foundIn(text)) site.slugs = Slugs::Pymdownx;
    readNav(config["nav"], site);

    const Strings plugins = namesIn(config["plugins"]);
    const auto usesAny = [&](std::string_view kind) {
        return anyOf(known[kind].items, [&](const Node& name) { return isAmong(name.text, plugins); });
    };
    const bool inherits = config.find("INHERIT") != nullptr;
    site.listsEveryPage = config["nav"].isNull() || usesAny("navigation-plugins");
    site.hasBlog = isAmong("blog", plugins);
    site.hasEmoji = isAmong("pymdownx.emoji", namesIn(config["markdown_extensions"]));
    site.mayAddAnchors = inherits || !config["hooks"].items.empty() || !allOf(plugins, [&](const std::string& name) {
                             return isAmong(name, known["plain-plugins"].texts());
                         });
    site.mayAddPages = usesAny("page-plugins");
    site.mayAddReferences = inherits || usesAny("reference-plugins") || contains(text, "auto_append");
    return site;
}

} // namespace

Sites::Sites(const Project& project) {
    const Node known = catalogue("sites.yaml");
    const Snapshot& files = project.files();
    const std::optional<Dialect> chosen = project.config().docs.dialect;
    for (const FileId id : chosen == Dialect::GitHub ? FileIds{} : project.ownFiles()) {
        const std::string_view name = baseName(files.path(id));
        if (const Node* pages = known["generators"].find(name);
            pages != nullptr && (name != "conf.py" || contains(files.path(id), "doc"))) {
            list.push_back({Site::Kind::Other, joinPath(folderOf(files.path(id)), pages->text)});
        } else if ((name == "mkdocs.yml" || name == "mkdocs.yaml") && !isFixture(files.path(id))) {
            try {
                if (const auto text = files.text(id)) list.insert(list.begin(), readMkDocs(files, id, *text, known));
            } catch (const ParseError& error) {
                files.recordUnreadable(id, error);
            }
        }
    }
    std::stable_sort(list.begin(), list.end(),
                     [](const Site& a, const Site& b) { return a.folder.size() > b.folder.size(); });
    list.push_back(chosen == Dialect::MkDocs ? Site{Site::Kind::MkDocs, "", Slugs::PythonMarkdown} : Site{});
}

const Site& Sites::of(std::string_view page) const {
    return *std::find_if(list.begin(), list.end(), [&](const Site& site) { return isWithin(page, site.folder); });
}

} // namespace repogate
