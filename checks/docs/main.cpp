#include "checks/docs/check.h"
#include "cli/session.h"

int main(int argc, char** argv) { return repogate::runCheckProgram(repogate::docsCheck(), argc, argv); }
