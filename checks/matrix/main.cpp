#include "checks/matrix/check.h"
#include "cli/session.h"

int main(int argc, char** argv) { return repogate::runCheckProgram(repogate::matrixCheck(), argc, argv); }
