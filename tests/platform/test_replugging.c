/* Which place in the list a returning pad gets. Pads of one model differ only by serial or port. */
#include "platform/devices.h"
#include "support/test.h"

static rp_devices with_two_unplugged(rp_pad_identity first, rp_pad_identity second)
{
    rp_devices devices = {0};
    devices.list[1] = (rp_device){.seated = true, .identity = first};
    devices.list[2] = (rp_device){.seated = true, .identity = second};
    return devices;
}

TEST(twins_are_told_apart_by_serial_even_in_each_others_ports)
{
    rp_devices devices = with_two_unplugged((rp_pad_identity){"pad", "A", "usb1"},
                                            (rp_pad_identity){"pad", "B", "usb2"});
    assert_int_equal(rp_devices_place_for(&devices, &(rp_pad_identity){"pad", "B", "usb1"}), 2);
    assert_int_equal(rp_devices_place_for(&devices, &(rp_pad_identity){"pad", "A", "usb2"}), 1);
    assert_int_equal(rp_devices_place_for(&devices, &(rp_pad_identity){"pad", "C", "usb1"}), 3);
}

TEST(twins_without_serials_are_told_apart_by_port)
{
    rp_devices devices = with_two_unplugged((rp_pad_identity){"pad", "", "usb1"},
                                            (rp_pad_identity){"pad", "", "usb2"});
    assert_int_equal(rp_devices_place_for(&devices, &(rp_pad_identity){"pad", "", "usb2"}), 2);
    devices.list[1].connected = true;
    assert_int_equal(rp_devices_place_for(&devices, &(rp_pad_identity){"pad", "", "usb9"}), 2);
}

TEST(another_model_never_takes_a_seated_pads_place)
{
    rp_devices devices = with_two_unplugged((rp_pad_identity){"pad", "", "usb1"},
                                            (rp_pad_identity){"pad", "", "usb2"});
    assert_int_equal(rp_devices_place_for(&devices, &(rp_pad_identity){"wheel", "", "usb1"}), 3);
    for (int i = 3; i < RP_MAX_DEVICES; i++)
        devices.list[i].connected = true;
    assert_int_equal(rp_devices_place_for(&devices, &(rp_pad_identity){"wheel", "", "usb1"}),
                     RP_NO_DEVICE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(twins_are_told_apart_by_serial_even_in_each_others_ports),
        cmocka_unit_test(twins_without_serials_are_told_apart_by_port),
        cmocka_unit_test(another_model_never_takes_a_seated_pads_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
