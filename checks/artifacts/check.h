#pragma once

#include "project/check.h"

namespace repogate {

Check artifactsCheck();

} // namespace repogate
