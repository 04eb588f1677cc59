#include "checks/catalogues/check.h"
#include "cli/session.h"

int main(int argc, char** argv) { return repogate::runCheckProgram(repogate::cataloguesCheck(), argc, argv); }
