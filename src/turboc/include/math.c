/* What math.h has in terms of the rest. */

double poly(double x, int degree, double coefficients[])
{
    double sum = 0;
    while (degree >= 0) sum = sum * x + coefficients[degree--];
    return sum;
}

long lround(double x) { return round(x); }
float sinf(float x) { return sin(x); }
float cosf(float x) { return cos(x); }
float tanf(float x) { return tan(x); }
float atan2f(float y, float x) { return atan2(y, x); }
float sqrtf(float x) { return sqrt(x); }
float powf(float x, float y) { return pow(x, y); }
float fabsf(float x) { return fabs(x); }
float floorf(float x) { return floor(x); }
float ceilf(float x) { return ceil(x); }
float roundf(float x) { return round(x); }
float fmodf(float x, float y) { return fmod(x, y); }
long double sqrtl(long double x) { return sqrt(x); }
long double powl(long double x, long double y) { return pow(x, y); }
long double fabsl(long double x) { return fabs(x); }
