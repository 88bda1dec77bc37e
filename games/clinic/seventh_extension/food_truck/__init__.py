"""Food Truck: staff queue for lunch while patients get worse."""
