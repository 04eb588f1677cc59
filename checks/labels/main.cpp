#include "checks/labels/check.h"
#include "cli/session.h"

int main(int argc, char** argv) { return repogate::runCheckProgram(repogate::labelsCheck(), argc, argv); }
