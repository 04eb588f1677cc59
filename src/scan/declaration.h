#pragma once

#include "scan/frameworks.h"
#include "scan/preprocessor.h"

// The steps from a source file to its tests, private to this folder.
namespace repogate {

struct Declaration {
    const DeclarationForm* form = nullptr;
    size_t at = 0; // the word that declares it
    Span whole;    // from its first attribute to the end of its body
    Span body;     // without its braces
    std::string suite;
    std::string name;
    std::string bases;
    std::string marks;
    bool hasComputedName = false;
    bool hasBody = true;
    bool isCollected = true; // its runner picks it up
    size_t parent = npos;
    Test test; // gathers its state, tags and titles

    [[nodiscard]] DeclarationForm::Role role() const { return form->role; }
    [[nodiscard]] const Framework& framework() const { return *form->framework; }
    [[nodiscard]] bool isTest() const { return role() <= DeclarationForm::Role::Subtest; }
};
using Declarations = std::vector<Declaration>;

// The declaration of this form whose word is at `word`, if that is one.
std::optional<Declaration> readDeclaration(const Source& source, const DeclarationForm& form, Span word);

// The innermost of the sorted, nested declarations that holds the offset, or npos.
size_t innermostAt(const Declarations& declarations, size_t offset);

// Sets each declaration's own state, from its marks, its body and the conditionals around it.
void judgeStates(const Source& source, const Preprocessor& preprocessor, Declarations& declarations);

// Gives each `Verifies:` comment to what it stands above or in.
void attachCommentTags(const Source& source, Declarations& declarations);

} // namespace repogate
