// The units in which messages state limits.
#ifndef NG_UNITS_H
#define NG_UNITS_H

enum { NG_KIBIBYTE = 1024, NG_MEBIBYTE = 1024 * 1024, NG_MILLION = 1000 * 1000 };

#endif
