#pragma once

#include "project/check.h"

namespace repogate {

Check matrixCheck();

} // namespace repogate
