/* The vehicle kit: the stock car pulls away at full throttle, and then brakes. */
#include <rumpus/vehicle.h>
#include <stdio.h>

enum { BRAKE_AT = 6, END_AT = 10 }; /* s */

int main(void)
{
    const rp_pose grid = {0};
    rp_car car;
    rp_schema_reset(&rp_car_schema, &car);
    rp_vehicle vehicle = rp_vehicle_make(&car, grid);

    rp_physics *physics = rp_physics_create(&(rp_physics_desc){0});
    rp_body_add(physics,
                &(rp_body_desc){.collider.half_size = {500, 1, 500}, .pose.position.y = -1});
    rp_body_desc body = rp_car_body(&car, grid);
    rp_driver driver = {&vehicle, &car, rp_body_add(physics, &body),
                        .driving = {.anti_lock = true, .traction_control = true}};

    for (int tick = 1; tick <= END_AT * RP_TICK_RATE; tick++) {
        driver.driving.throttle = tick <= BRAKE_AT * RP_TICK_RATE;
        driver.driving.brake = 1 - driver.driving.throttle;
        rp_traffic_step(physics, &(rp_traffic){&driver, .count = 1});
        if (tick % (2 * RP_TICK_RATE) == 0)
            printf("%2d s: %3.0f km/h in gear %d, %3.0f m on\n", tick / RP_TICK_RATE,
                   rp_length(vehicle.velocity) * 3.6f, vehicle.gear, -vehicle.pose.position.z);
    }
    rp_physics_destroy(physics);
    return 0;
}
