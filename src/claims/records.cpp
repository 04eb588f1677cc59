// Matrices in YAML and JSON.
#include "claims/ids.h"
#include "claims/sheet.h"

namespace repogate {
namespace {

class RecordReader {
public:
    explicit RecordReader(const MatrixSettings& settings) : settings_(settings) {}
    Sheet sheet{.headers = {"id"}, .isRecords = true};

    void visit(const Node& node) {
        const Node* id = idField(node);
        const bool isKeyedById = id == nullptr && isId(node.key) && !node.isNull();
        if (id == nullptr && !isKeyedById) {
            for (const Node& item : node.items) visit(item);
            return;
        }
        const uint32_t offset = isKeyedById ? node.keyOffset : id->offset;
        SheetRow row{{{isKeyedById ? node.key : id->text, offset, 0}}, offset};
        std::vector<const Node*> children;
        addFields(node, "", id, row, children);
        // A record that only holds others is a section, not a row.
        const auto makesClaim = [&](const Cell& cell) {
            return isAmong(roleOf(sheet.headers[cell.column]), std::array{Role::Status, Role::Tests});
        };
        if (children.empty() || anyOf(row.cells, makesClaim)) sheet.rows.push_back(std::move(row));
        for (const Node* child : children) visit(*child);
    }

private:
    [[nodiscard]] bool isId(std::string_view text) const {
        return isIdShaped(text) || (settings_.id && !text.empty() && settings_.id->matchesWhole(text));
    }

    Role roleOf(const std::string& key) {
        const auto [entry, isNew] = roles_.try_emplace(key);
        if (isNew) entry->second = roleOfHeader(key);
        return entry->second;
    }

    const Node* idField(const Node& node) {
        if (!node.isMap()) return nullptr;
        const auto named = settings_.columns.find("id");
        const Node* best = nullptr;
        for (const Node& field : node.items) {
            if (!field.isScalar() || isId(field.key)) continue;
            if (equalIgnoringCase(field.key,
                                  named != settings_.columns.end() && !named->second.empty() ? named->second[0] : "id"))
                return &field;
            const bool isNamedForIds = roleOf(field.key) == Role::Id || equalIgnoringCase(field.key, "requirement");
            if (best == nullptr && isNamedForIds && isId(field.text) && !isId(node.key)) best = &field;
        }
        return best;
    }

    bool holdsRecords(const Node& node) {
        return anyOf(node.items, [&](const Node& item) {
            return idField(item) != nullptr || (item.isMap() && isId(item.key)) || holdsRecords(item);
        });
    }

    void addCell(const std::string& header, std::string text, uint32_t offset, SheetRow& row) {
        const auto [entry, isNew] = columns_.try_emplace(lowered(header), static_cast<uint32_t>(sheet.headers.size()));
        if (isNew) sheet.headers.push_back(header);
        row.cells.push_back({std::move(text), offset, entry->second});
    }

    // A test given as {file: ..., name: ...} is the citation file::name.
    bool addTestRecord(const Node& node, const std::string& header, SheetRow& row) {
        const auto firstOf = [&](const Views& keys) -> const Node* {
            const auto key =
                std::find_if(keys.begin(), keys.end(), [&](std::string_view name) { return node[name].isScalar(); });
            return key == keys.end() ? nullptr : &node[*key];
        };
        const Node* file = firstOf({"file", "path"});
        const Node* name = firstOf({"name", "test", "function", "case", "title", "id"});
        if (file != nullptr && name != nullptr) {
            addCell(header, formatted("{}::{}", file->text, name->text), file->offset, row);
        } else if (const Node* only = file != nullptr ? file : name) {
            addCell(header, only->text, only->offset, row);
        }
        return file != nullptr || name != nullptr;
    }

    void addFields(const Node& node, const std::string& header, const Node* id, SheetRow& row,
                   std::vector<const Node*>& children) {
        if (node.isScalar() || (!header.empty() && node.items.empty()))
            return addCell(header, node.text, node.offset, row);
        const bool isTests = !header.empty() && roleOf(header) == Role::Tests;
        if (isTests && node.isMap() && addTestRecord(node, header, row)) return;
        for (const Node& item : node.items) {
            const std::string inner = item.key.empty() ? header
                                      : header.empty() ? item.key
                                                       : formatted("{} {}", header, item.key);
            const bool isChild =
                !item.items.empty() && !isTests &&
                (isId(item.key) || (roleOf(inner) != Role::Tests && (idField(item) != nullptr || holdsRecords(item))));
            if (isChild) {
                children.push_back(&item);
            } else if (&item != id) {
                addFields(item, inner, id, row, children);
            }
        }
    }

    const MatrixSettings& settings_;
    StringMap<uint32_t> columns_;
    StringMap<Role> roles_;
};

} // namespace

Sheet sheetOfRecords(const Node& root, const MatrixSettings& settings) {
    RecordReader reader(settings);
    reader.visit(root);
    return std::move(reader.sheet);
}

} // namespace repogate
