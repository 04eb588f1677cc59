#pragma once

#include "project/check.h"

namespace repogate {

Check docsCheck();

} // namespace repogate
