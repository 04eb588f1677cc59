#include "checks/artifacts/check.h"
#include "cli/session.h"

int main(int argc, char** argv) { return repogate::runCheckProgram(repogate::artifactsCheck(), argc, argv); }
