#include "checks/layers/check.h"
#include "cli/session.h"

int main(int argc, char** argv) { return repogate::runCheckProgram(repogate::layersCheck(), argc, argv); }
