package fixed

// Ticks is a span of time, counted in steps of the world.
type Ticks int32

// Second is the ticks in a second.
const Second Ticks = 60
