hieght: 20
