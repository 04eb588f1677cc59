// Parses an XML file and does nothing more: the yardstick for judging a result file.
#include <pugixml.hpp>

int main(int argc, char** argv) { return argc == 2 && pugi::xml_document().load_file(argv[1]) ? 0 : 1; }
