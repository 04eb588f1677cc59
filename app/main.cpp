#include "app/commands.h"

int main(int argc, char** argv) { return repogate::runProgram("repogate", repogate::allCommands(), argc, argv); }
